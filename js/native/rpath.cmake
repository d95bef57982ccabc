# `cmake -DADDON=FILE -P rpath.cmake` leaves the addon's own folder as its only run path. conda's compilers add their
# library folder to all that they link, and have no flag against it.
file(RPATH_SET FILE ${ADDON} NEW_RPATH "$ORIGIN")
