# The problem that `grader problem new` copies.
SHIPPED += $(SHIP)/template

$(SHIP)/template:
	@mkdir -p $(@D)
	$(QUIET)ln -sfn "$$(realpath --relative-to=$(SHIP) grader/authoring/template)" $@
