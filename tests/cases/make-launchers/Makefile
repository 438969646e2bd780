app:
	ccache nvcc -arch=sm_30 -c k.cu
	OMPI_CXX=/usr/bin/g++ mpicxx main.c k.o -o $@
	mpicxx main.c k.o -o $@
