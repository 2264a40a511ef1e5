"""The mathematics of Timbang and the values it works on. No I/O and no user-facing words."""
