from vidmocap.system.threads import keep_cores_for_networks

# As the command line and the app do. NumPy's last digits depend on its number of threads.
keep_cores_for_networks()
