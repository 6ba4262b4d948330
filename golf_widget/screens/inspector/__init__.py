"""Every move's score, for the live position, a past decision or an edited one."""
