EXECUTABLE := sums 
CUFILES := main.cu
CU_DEPS := limit.h
CCFILES := gold/squares.cpp
CFILES := plain.c
CUDACCFLAGS := -DFROM_MAKEFILE

include ../../common/common.mk
