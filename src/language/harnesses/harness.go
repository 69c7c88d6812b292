// Calls a learner's Go function, as language/function.h describes. No name here may be one of the
// learner's, and that holds for imports too.
package main

import (
	puriBufio "bufio"
	puriFmt "fmt"
	puriOs "os"
	puriReflect "reflect"
	puriStrconv "strconv"
	puriStrings "strings"
)

var puriRest string

func puriRequire(fits bool) {
	if !fits {
		puriFmt.Fprintln(puriOs.Stderr, "puri: the arguments do not fit the parameters")
		puriOs.Exit(1)
	}
}

func puriTake(mark string) bool {
	isThere := puriStrings.HasPrefix(puriRest, mark)
	puriRest = puriStrings.TrimPrefix(puriRest, mark)
	return isThere
}

func puriWord() string {
	word := puriRest[:puriStrings.IndexAny(puriRest, ",]\n")]
	puriRest = puriRest[len(word):]
	return word
}

func puriString() string {
	quoted, _ := puriStrconv.QuotedPrefix(puriRest)
	text, failure := puriStrconv.Unquote(quoted)
	puriRequire(failure == nil && puriTake(quoted))
	return text
}

func puriRead(kind puriReflect.Type) puriReflect.Value {
	value := puriReflect.New(kind).Elem()
	switch {
	case kind.Kind() == puriReflect.Slice:
		value.Set(puriReflect.MakeSlice(kind, 0, 0))
		for puriRequire(puriTake("[")); !puriTake("]"); puriTake(",") {
			value = puriReflect.Append(value, puriRead(kind.Elem()))
		}
		return value.Slice3(0, value.Len(), value.Len())
	case kind.Kind() == puriReflect.String:
		value.SetString(puriString())
	case kind.Kind() == puriReflect.Uint8 && puriRest[0] == '"':
		word := puriString()
		puriRequire(len(word) == 1)
		value.SetUint(uint64(word[0]))
	case value.CanInt():
		number, failure := puriStrconv.ParseInt(puriWord(), 10, kind.Bits())
		puriRequire(failure == nil)
		value.SetInt(number)
	default:
		_, failure := puriFmt.Sscan(puriWord(), value.Addr().Interface())
		puriRequire(failure == nil)
	}
	return value
}

func puriWrite(out *puriBufio.Writer, value puriReflect.Value) {
	switch value.Kind() {
	case puriReflect.Slice, puriReflect.Array:
		out.WriteString("[")
		for i := 0; i < value.Len(); i++ {
			if i != 0 {
				out.WriteString(",")
			}
			puriWrite(out, value.Index(i))
		}
		out.WriteString("]")
	case puriReflect.String:
		puriFmt.Fprintf(out, "%q", value)
	case puriReflect.Uint8:
		puriFmt.Fprintf(out, "%q", string(rune(value.Uint())))
	default:
		puriFmt.Fprint(out, value)
	}
}

func main() {
	function := puriReflect.ValueOf(PURI_FUNCTION)
	input := puriBufio.NewReader(puriOs.Stdin)
	var values []puriReflect.Value
	for puriRest, _ = input.ReadString('\n'); puriRest != ""; puriRest, _ = input.ReadString('\n') {
		puriRequire(len(values) < function.Type().NumIn())
		values = append(values, puriRead(function.Type().In(len(values))))
	}
	puriRequire(len(values) == function.Type().NumIn())
	out := puriBufio.NewWriter(puriOs.NewFile(3, "returned"))
	puriWrite(out, append(function.Call(values), values[0])[0])
	out.WriteString("\n")
	out.Flush()
}
