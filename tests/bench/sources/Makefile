OBJECTS := part1.o part2.o part3.o main.o

program: $(OBJECTS)
	$(NVCC) $(NVCCFLAGS) $^ -o $@

%.o: %.cu
	$(NVCC) $(NVCCFLAGS) -c $< -o $@
