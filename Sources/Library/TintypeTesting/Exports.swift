// Assertions take devices, renderers and snapshots, so one import is enough.
@_exported import Tintype
