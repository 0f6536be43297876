<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vidmocap-take">
    <comment>vidmocap take</comment>
    <icon name="vidmocap"/>
    <glob pattern="*.take"/>
  </mime-type>
  <mime-type type="application/x-vidmocap-clips">
    <comment>vidmocap clip set</comment>
    <icon name="vidmocap"/>
    <glob pattern="*.clips"/>
  </mime-type>
</mime-info>
