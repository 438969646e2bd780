#warning from the last source
int more() { return 2; }
