# Prints the comments of the solutions as N_("..."), for xgettext: a message to a paragraph, as
# src/tooling/solution_text.c reads them.

function finish() {
    if (words != "") {
        gsub(/["\\]/, "\\\\&", words)
        print "/* xgettext:no-c-format */ N_(\"" words "\")"
    }
    words = ""
}

sub(/^ *(\/\/|#) /, "") && !/^</ {
    words = words (words == "" ? "" : " ") $0
    next
}

{ finish() }
