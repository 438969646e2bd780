#define ON_DEVICE
