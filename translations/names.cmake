# Writes the names in the built-in presets and shows to OUT, in a form that lupdate collects.
file(GLOB files ${RESOURCES}/presets/* ${RESOURCES}/shows/* ${RESOURCES}/styles/*)
set(lines)
foreach(file IN LISTS files)
    file(READ ${file} text)
    string(REGEX MATCHALL "\"(name|title)\": *\"[A-Za-z][^\"]*\"" found "${text}")
    # shownName() keeps the number at the end of a name, and translates the rest.
    list(TRANSFORM found REPLACE " [0-9]+\"$" "\"")
    list(TRANSFORM found REPLACE "^[^:]*: *(.*)" "QT_TRANSLATE_NOOP(\"Name\", \\1)")
    list(APPEND lines ${found})
endforeach()
list(REMOVE_DUPLICATES lines)
list(JOIN lines "\n" source)
file(WRITE ${OUT} "${source}\n")
