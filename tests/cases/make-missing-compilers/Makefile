GONE = /usr/local/cuda-8.0/bin/nvcc
answer = $(if $(strip $1),yes,no)

run: direct shell absolute exported bash
direct:
	g++-4.8 main.c -o $@
shell:
	cd . && g++-4.8 main.c -o $@
absolute:
	/usr/bin/gcc-4.4 main.c -o $@
exported: export PATH := /opt/gone/bin:$(PATH)
exported:
	gcc main.c -o $@
bash: SHELL = /bin/bash
bash:
	cd . && g++-4.8 main.c -o $@

ask:
	echo $(call answer,$(wildcard $(GONE)))
	echo $(call answer,$(realpath $(GONE)))
	echo $(call answer,$(shell which g++-4.8))
	echo $(call answer,$(shell command -v g++-4.8 || true))
	echo $(call answer,$(shell $(GONE) --version 2> /dev/null))
	echo $(call answer,$(shell $(GONE) --version 2>&1 | grep release))
	if [ -x $(GONE) ]; then echo yes; else echo no; fi
	if g++-4.8 main.c -o asked 2> /dev/null; then echo yes; else echo no; fi
	bash -c 'if type g++-4.8 > /dev/null 2>&1; then echo yes; else echo no; fi'

cross:
	sparc-sun-solaris-gcc -c main.c
