#define ODD
