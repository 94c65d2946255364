# Zips are made by a program of their own, so that the grader never loads libarchive.
SHIPPED += $(SHIP)/pack

$(SHIP)/pack: $(call objects,grader/programs/pack/main.c)
	@mkdir -p $(@D)
	$(QUIET)$(LINK) $^ -larchive -o $@
