# Used only by other kernels, through pattern.pxd.
