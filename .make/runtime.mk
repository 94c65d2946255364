# What is linked into submissions and problems' code. These objects suit any compiler that the grader later finds,
# so they take none of the user's CFLAGS: no link-time optimisation, and no debug lines to mistake for the user's.
RUNTIME := $(SHIP)/runtime
RUNTIME_FLAGS := -O2 -fno-pie -fno-builtin -fno-omit-frame-pointer -fno-stack-protector -U_FORTIFY_SOURCE
runtime_objects = $(patsubst %,$(BUILD)/runtime/%.o,$(1))

SHIPPED += $(addprefix $(RUNTIME)/,driver.o plain.o sanitized.o counted.o recorded.o authoring.a generator.h explainer.h)

$(BUILD)/runtime/%.o: grader/runtime/%.c
	@mkdir -p $(@D)
	$(QUIET)$(COMPILE) $(RUNTIME_FLAGS) -c $< -o $@

$(RUNTIME)/driver.o: $(call runtime_objects,driver candidates channel design function heap lifetime memset nodes statics streams)
$(RUNTIME)/plain.o: $(call runtime_objects,plain)
$(RUNTIME)/sanitized.o: $(call runtime_objects,leaks sanitized)
$(RUNTIME)/counted.o: $(call runtime_objects,counted counted_library counted_trace footprint)
$(RUNTIME)/recorded.o: $(call runtime_objects,recorded)
$(addprefix $(RUNTIME)/,driver.o plain.o sanitized.o counted.o recorded.o):
	@mkdir -p $(@D)
	$(QUIET)$(LD) -r $^ -o $@

$(RUNTIME)/authoring.a: $(call runtime_objects,generator explainer)
	@mkdir -p $(@D)
	$(QUIET)rm -f $@ && $(AR) qcsD $@ $^

$(RUNTIME)/%.h: grader/runtime/%.h
	@mkdir -p $(@D)
	$(QUIET)cp $< $@
