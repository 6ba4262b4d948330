"""What every part leans on and that knows nothing of Golf: templates, threads, processes and notebook displays."""
