# Stands in for the GPU Computing SDK's C/common/common.mk. A project sets these and includes it:
#   EXECUTABLE or STATIC_LIB                    what to make
#   CUFILES, CUFILES_sm_NN, CCFILES, CFILES     sources, in SRCDIR; CU_DEPS and C_DEPS are what they depend on
#   CUBINFILES, PTXFILES                        sources to compile into data/
#   INCLUDES, COMMONFLAGS, CUDACCFLAGS, NVCCFLAGS, GENCODE_ARCH, CXXFLAGS, CFLAGS, LINKFLAGS, LIB
#   USECUBLAS, USECUFFT, USECURAND, USECUSPARSE, USEDRVAPI, USEGLLIB, USEGLUT, USECUDPP   1 adds that library
# On make's command line: dbg=1, verbose=1, fastmath=1, keep=1, ptxas=1, maxregisters=N.

ifeq ($(emu),1)
$(error emu=1 asks for device emulation, which CUDA 3.1 removed; build without it)
endif

CUDA_INSTALL_PATH ?= $(or $(cuda-install),$(patsubst %/bin/nvcc,%,$(shell command -v nvcc)))
OSUPPER := LINUX
OSLOWER := linux
OSARCH := $(shell uname -m)
LIB_ARCH := $(OSARCH)

# The SDK's layout, which projects' scripts expect: from C/src/NAME, the program goes to C/bin/linux/release.
ROOTDIR ?= ..
ROOTBINDIR ?= $(ROOTDIR)/../bin
BINDIR ?= $(ROOTBINDIR)/$(OSLOWER)
ROOTOBJDIR ?= obj
LIBDIR ?= $(ROOTDIR)/../lib
COMMONDIR ?= $(ROOTDIR)/../common
SHAREDDIR ?= $(ROOTDIR)/../../shared

nvwrap_if = $(if $(filter 1,$($1)),$2,$3)
BINSUBDIR := $(call nvwrap_if,dbg,debug,release)
LIBSUFFIX := $(call nvwrap_if,dbg,D)
VERBOSE := $(call nvwrap_if,verbose,,@)
OBJDIR := $(ROOTOBJDIR)/$(LIB_ARCH)/$(BINSUBDIR)

NVCC := nvcc
CXX := g++ -fPIC
CC := gcc -fPIC
LINK := g++ -fPIC

INCLUDES += -I. -I$(CUDA_INSTALL_PATH)/include -I$(COMMONDIR)/inc -I$(SHAREDDIR)/inc
COMMONFLAGS += $(INCLUDES) -DUNIX $(call nvwrap_if,dbg,-g -D_DEBUG,-O2)
# The SDK's compilers let int wrap and kept tests such as `if (this)`.
nvwrap_lenient := -fno-strict-aliasing -fwrapv -fno-delete-null-pointer-checks
CXXFLAGS += $(nvwrap_lenient) $(COMMONFLAGS)
CFLAGS += $(nvwrap_lenient) $(COMMONFLAGS)
NVCCFLAGS += -Xcompiler -fno-strict-aliasing $(call nvwrap_if,fastmath,-use_fast_math) $(call nvwrap_if,keep,-keep) \
	$(call nvwrap_if,ptxas,-Xptxas -v) $(if $(maxregisters),-maxrregcount $(maxregisters)) $(CUDACCFLAGS) $(COMMONFLAGS)

# The SDK's own target. Naming it tells nvwrap that the code was written for warps that run in lock step.
GENCODE_SM20 ?= -gencode=arch=compute_20,code=sm_20

nvwrap_libdir := $(realpath $(firstword $(wildcard $(addprefix $(CUDA_INSTALL_PATH)/,lib64 lib))))
nvwrap_cutil := cutil_$(LIB_ARCH)$(LIBSUFFIX)
LIB += -L$(LIBDIR) -L$(COMMONDIR)/lib/$(OSLOWER) -L$(SHAREDDIR)/lib \
	$(if $(wildcard $(LIBDIR)/lib$(nvwrap_cutil).a),$(call nvwrap_if,OMIT_CUTIL_LIB,,-l$(nvwrap_cutil))) \
	$(call nvwrap_if,USECUDPP,-lcudpp_$(LIB_ARCH)) \
	$(call nvwrap_if,USEGLLIB,-lGLEW -lGLU -lGL) $(call nvwrap_if,USEGLUT,-lglut) \
	$(foreach folder,$(nvwrap_libdir),-L$(folder) -Xlinker -rpath=$(folder)) \
	$(call nvwrap_if,USECUBLAS,-lcublas) $(call nvwrap_if,USECUFFT,-lcufft) $(call nvwrap_if,USECURAND,-lcurand) \
	$(call nvwrap_if,USECUSPARSE,-lcusparse) $(call nvwrap_if,USEDRVAPI,-lcuda) -lcudart -lpthread

nvwrap_cuda_sources := $(CUFILES) $(foreach list,$(sort $(filter CUFILES_sm_%,$(.VARIABLES))),$($(list)))
nvwrap_sources := $(CCFILES) $(CFILES) $(nvwrap_cuda_sources)
OBJS += $(patsubst %,$(OBJDIR)/%.o,$(notdir $(nvwrap_sources)))
CUBINS += $(patsubst %.cu,$(SRCDIR)data/%.cubin,$(notdir $(CUBINFILES)))
PTXBINS += $(patsubst %.cu,$(SRCDIR)data/%.ptx,$(notdir $(PTXFILES)))

ifdef STATIC_LIB
TARGETDIR := $(LIBDIR)
TARGET := $(TARGETDIR)/$(basename $(strip $(STATIC_LIB)))_$(LIB_ARCH)$(LIBSUFFIX).a
LINKLINE = $(AR) rcs $(TARGET) $(OBJS)
else
TARGETDIR := $(BINDIR)/$(BINSUBDIR)
TARGET := $(TARGETDIR)/$(strip $(EXECUTABLE))
LINKLINE = $(LINK) -o $(TARGET) $(OBJS) $(LINKFLAGS) $(LIB)
endif

$(TARGET): $(OBJS) $(CUBINS) $(PTXBINS) $(firstword $(MAKEFILE_LIST))
	@mkdir -p $(@D)
	$(VERBOSE)$(LINKLINE)
	@echo "Built $@"

# $1 is the output, $2 the source, $3 the list of what else it depends on, $4 the command.
define nvwrap_rule
$1: $$(firstword $$(wildcard $$(SRCDIR)$2 $$(SRCDIR)$$(notdir $2)) $2) $$($3)
	@mkdir -p $$(@D)
	$$(VERBOSE)$$($4) -o $$@ $$<
endef
nvwrap_rules = $(foreach source,$(sort $1),$(eval $(call nvwrap_rule,$(patsubst $2,$3,$(notdir $(source))),$(source),$4,$5)))

nvwrap_c = $(CC) $(CFLAGS) -c
nvwrap_cxx = $(CXX) $(CXXFLAGS) -c
nvwrap_cuda = $(NVCC) $(GENCODE_SM20) $(GENCODE_ARCH) $(SMVERSIONFLAGS) $(NVCCFLAGS) -c
nvwrap_cubin = $(NVCC) $(GENCODE_SM20) $(NVCCFLAGS) -cubin
nvwrap_ptx = $(NVCC) -arch=compute_20 $(NVCCFLAGS) -ptx
$(call nvwrap_rules,$(CFILES),%,$(OBJDIR)/%.o,C_DEPS,nvwrap_c)
$(call nvwrap_rules,$(CCFILES),%,$(OBJDIR)/%.o,C_DEPS,nvwrap_cxx)
$(call nvwrap_rules,$(nvwrap_cuda_sources),%,$(OBJDIR)/%.o,CU_DEPS,nvwrap_cuda)
$(call nvwrap_rules,$(CUBINFILES),%.cu,$(SRCDIR)data/%.cubin,CU_DEPS,nvwrap_cubin)
$(call nvwrap_rules,$(PTXFILES),%.cu,$(SRCDIR)data/%.ptx,CU_DEPS,nvwrap_ptx)

.PHONY: clean clobber
clean:
	$(VERBOSE)rm -f $(OBJS) $(CUBINS) $(PTXBINS) $(TARGET)

clobber: clean
	$(VERBOSE)rm -rf $(ROOTOBJDIR)/$(LIB_ARCH)
