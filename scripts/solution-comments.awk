# Prints the comments of the solutions as N_("..."), for xgettext: a message to a paragraph, as
# src/tooling/solution_text.c reads them. With `-v starters=1`, only those that a starter keeps.

FNR == 1 { is_opening = 1 }
!/^ *(\/\/|#) / { is_opening = 0 }
/<spoiler>/ { is_spoiler = 1 }
/<\/spoiler>/ { is_spoiler = 0 }
starters && (is_opening || is_spoiler) { finish(); next }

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
