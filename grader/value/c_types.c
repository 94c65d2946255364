#include "value/c_types.h"

const NodeStruct NODE_STRUCTS[NODE_STRUCT_COUNT] = {
    {TYPE_LIST, "ListNode", {"next"}},
    {TYPE_TREE, "TreeNode", {"left", "right"}},
};

Type type_in_c(Type type) {
    Error impossible;
    if (type.kind == TYPE_CALLS || type.kind == TYPE_REPLIES)
        type_parse(type.kind == TYPE_CALLS ? "long long[][]" : "string[]", &type, &impossible);
    return type;
}

const char *type_c_base(Type type) {
    TypeKind base = type_base(type).kind;
    return base == TYPE_LIST ? "struct ListNode" : base == TYPE_TREE ? "struct TreeNode" : scalar_c_name(type.scalar);
}

void type_print_c(Type type, Buffer *out) { buffer_printf(out, "%s %.*s", type_c_base(type), type_depth(type), "***"); }

size_t signature_passed_count(const Signature *signature) {
    return signature->parameter_count - (signature_design(signature) != NULL);
}

static void print_parameters(const Parameter *parameters, size_t count, const char *separator, Buffer *out) {
    for (const Parameter *parameter = parameters; parameter < parameters + count; parameter++) {
        if (parameter->is_cycle)
            continue;
        Type type = type_in_c(parameter->type);
        buffer_puts(out, separator);
        separator = ", ";
        type_print_c(type, out);
        buffer_puts(out, parameter->name);
        if (type_rank(type) > 0 && parameter->size_name)
            buffer_printf(out, ", int %s", parameter->size_name);
        else if (type_rank(type) > 0)
            buffer_printf(out, ", int %sSize", parameter->name);
        if (type_rank(type) > 1)
            buffer_printf(out, ", int *%sColSize", parameter->name);
    }
}

void signature_print_function(const Signature *signature, Buffer *out) {
    const Result *result = &signature->result;
    const Design *design = signature_design(signature);
    size_t count = signature_passed_count(signature);
    if (design)
        buffer_printf(out, "%s *", design->name);
    else if (result->output_name || result->in_place)
        buffer_puts(out, result->returns_length ? "int " : "void ");
    else
        type_print_c(result->type, out);
    buffer_printf(out, "%s(%s", signature->function, count == 0 ? "void" : "");
    print_parameters(signature->parameters, count, "", out);
    if (result->output_name)
        buffer_printf(out, ", %s %s[%d]", scalar_c_name(result->type.scalar), result->output_name,
                      result->output_length);
    else if (type_rank(result->type) > 0 && !result->in_place)
        buffer_puts(out,
                    type_rank(result->type) > 1 ? ", int *returnSize, int **returnColumnSizes" : ", int *returnSize");
    buffer_putc(out, ')');
}

void method_print(const Design *design, const Method *method, Buffer *out) {
    buffer_printf(out, "%s %s(%s *obj", method && method->returns ? scalar_c_name(method->result) : "void",
                  method ? method->function : design->destructor, design->name);
    if (method)
        print_parameters(method->parameters, method->parameter_count, ", ", out);
    buffer_putc(out, ')');
}

void signature_print(const Signature *signature, Buffer *out) {
    const Design *design = signature_design(signature);
    signature_print_function(signature, out);
    for (size_t i = 0; design && i <= design->method_count; i++) {
        buffer_putc(out, '\n');
        method_print(design, i < design->method_count ? &design->methods[i] : NULL, out);
    }
}

void node_struct_write(const NodeStruct *node, Buffer *out) {
    buffer_printf(out, "struct %s {\n    int val;\n", node->tag);
    for (size_t link = 0; link < COUNT_OF(node->links) && node->links[link]; link++)
        buffer_printf(out, "    struct %s *%s;\n", node->tag, node->links[link]);
    buffer_puts(out, "};\n");
}

void node_structs_write(const Signature *signature, Buffer *out) {
    for (const NodeStruct *node = NODE_STRUCTS; node < NODE_STRUCTS + NODE_STRUCT_COUNT; node++)
        if (signature_uses(signature, node->kind))
            node_struct_write(node, out);
}
