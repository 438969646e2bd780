.PHONY: bench

# BENCH picks some: make bench BENCH='compile cache'
bench: all
	tests/bench/run $(NVWRAP) $(BENCH)
