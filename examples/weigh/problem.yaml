name: Weigh the Crate
validation: custom interactive
