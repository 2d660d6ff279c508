package wheels

import (
	"fmt"
	"strconv"
	"strings"
)

// BetName returns a bet's name as it is written in a sentence, such as "number 17" or "the first dozen".
func BetName(bet string) string {
	kind, numbers, _ := strings.Cut(bet, "-")
	first, _ := strconv.Atoi(numbers)
	ordinal := map[string]string{"1": "first", "2": "second", "3": "third"}[numbers]
	switch kind {
	case "low":
		return "1 to 18"
	case "high":
		return "19 to 36"
	case "straight":
		return "number " + numbers
	case "split", "trio":
		return kind + " " + strings.ReplaceAll(numbers, "-", "/")
	case "street":
		return fmt.Sprintf("street %d to %d", first, first+2)
	case "line":
		return fmt.Sprintf("line %d to %d", first, first+5)
	case "corner":
		return fmt.Sprintf("corner %d/%d/%d/%d", first, first+1, first+3, first+4)
	case "first":
		return "the first " + numbers + " numbers"
	case "dozen", "column":
		return "the " + ordinal + " " + kind
	}
	return bet
}
