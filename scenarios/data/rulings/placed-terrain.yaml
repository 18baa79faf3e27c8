placed-terrain:
  text: A feature that a step places is measured horizontally, from its footprint, against the features that stood before it.
too-much-terrain:
  text: A step that places terrain accounts for every feature of its kind, but for those tagged fixed, which stood there before the setup.
no-room-for-it:
  text: A feature may use a step's fallback when no position is found for it on a quarter-inch grid, as it lies or turned by quarters.
