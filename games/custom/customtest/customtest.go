// Package customtest has designs for tests and benchmarks.
package customtest

import (
	"fmt"
	"strconv"
	"strings"
)

// Largest returns the legal designs whose odds take longest to work out. Each has about a million sequences, and twenty
// prizes of which only the last is often won. Each variant gives other digests. All return between 50% and 100%.
func Largest(variant int) []string {
	var faces []string
	for _, value := range []int{999_983, 999_979, 999_961, 999_959} {
		faces = append(faces, fmt.Sprintf(`{"face":%d,"count":%[1]d}`, value))
	}
	var rareSums []string
	for n := range 30 {
		rareSums = append(rareSums, strconv.Itoa(301+2*n))
	}
	design := func(draws, rareTest, commonTest string) string {
		return fmt.Sprintf(`{"name":"Largest %d","price":4,"draws":[%s],"prizes":[%s{"pay":%s}]}`,
			variant, draws, strings.Repeat(`{"pay":9,`+rareTest+`},`, 19), commonTest)
	}
	tenToThe := func(power int) string { return "1" + strings.Repeat("0", power) }
	return []string{
		design(`{"from":"die","sides":100,"times":3}`,
			`"if":"sum","is":"`+strings.Join(rareSums, ", ")+`"`, `7,"if":"sum","is":"odd"`),
		design(`{"from":"bag","times":9,"faces":[`+strings.Join(faces, ",")+`]},{"from":"die","sides":3}`,
			`"if":"product","is":"`+tenToThe(40)+`, `+tenToThe(59)+`+"`, `5,"if":"product","is":"odd"`),
	}
}
