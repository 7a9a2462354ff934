#include "config.h"

#include "mines/rg-network.h"

#if RG_CPU_X86
#define NETWORK_NAME rg_network_avx2
#define NETWORK_TARGET RG_TARGET_AVX2
#define NETWORK_LANES 8
#define NETWORK_BLOCK_ROWS 3
#include "mines/rg-network-body.h"
#endif
