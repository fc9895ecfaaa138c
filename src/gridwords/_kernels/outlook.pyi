# Used only by other kernels, through outlook.pxd.
