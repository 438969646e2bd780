#warning never seen
int last;
