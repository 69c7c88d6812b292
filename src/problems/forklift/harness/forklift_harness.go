// Calls a learner's Go function on the plain form of an input. What it returns goes to descriptor
// 3, apart from anything that it prints. An import may not share a name with one of the learner's.
package main

import (
	puriBufio "bufio"
	puriFmt "fmt"
	puriOs "os"
)

func main() {
	input := puriBufio.NewReader(puriOs.Stdin)
	take := func(count int) []string {
		words := make([]string, count)
		for i := range words {
			puriFmt.Fscan(input, &words[i])
		}
		return words
	}
	var rows, columns, requestCount int
	puriFmt.Fscan(input, &rows, &columns)
	storage := take(rows)
	puriFmt.Fscan(input, &requestCount)
	puriFmt.Fprintln(puriOs.NewFile(3, "returned"), solution(storage, take(requestCount)))
}
