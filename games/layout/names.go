package layout

import "strings"

// BetName returns a bet's name as it is written in a sentence, such as "the pass line" or "come odds on 6".
func BetName(bet string) string {
	switch bet {
	case "pass":
		return "the pass line"
	case "field":
		return "the field"
	}
	return inWords.Replace(bet)
}

var inWords = strings.NewReplacer("dont", "don’t", "odds-", "odds on ", "-", " ")
