works = $(shell $1 && echo yes || echo no)
EMPTY = echo 'int main() {}'

ask:
	echo $(call works,$(EMPTY) | nvcc -arch=sm_30 -x cu - -o /dev/null)
	echo $(call works,$(EMPTY) | nvcc -arch=sm_30 -x cu - -c -o try.o 2> /dev/null)
	echo $(call works,$(EMPTY) > t.cu; nvcc -arch=sm_30 -c t.cu > /dev/null 2>&1)
	echo $(call works,$(EMPTY) | gcc -x c - -lcutil)

k.ptx:
	cat k.cu | nvcc -arch=sm_30 -x cu - -ptx -o $@
