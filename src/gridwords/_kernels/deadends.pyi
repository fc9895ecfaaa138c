# Used only by other kernels, through deadends.pxd.
