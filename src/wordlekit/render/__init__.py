"""Rich renderables and themes. Nothing here prints, and users' text only ever goes into `Text`."""
