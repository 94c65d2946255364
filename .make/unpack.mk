# Zips are read by a program of their own, so that it can be confined and the grader never loads libarchive.
SHIPPED += $(SHIP)/unpack

$(SHIP)/unpack: $(call objects,grader/programs/unpack/main.c)
	@mkdir -p $(@D)
	$(QUIET)$(LINK) $^ -larchive -o $@
