package games

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// longestNumber bounds the work of reading a number. It leaves room for any fraction that the site prints.
const longestNumber = 200

var (
	plainDecimal = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)$`)
	// groupedDecimal has commas or spaces between its thousands, and perhaps a decimal point.
	groupedDecimal = regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+|( \d{3})+)(\.\d*)?$`)
)

// ParseNumber reads a decimal, a fraction or a percentage as people type it: "-0.0526", "−2/38", ".474", "47,4 %" or
// "1 000". In a decimal, a single comma with no point is a decimal comma, so "5,763" is 5.763. Its errors are
// [*Refusal] values about the field.
func ParseNumber(field, text string) (*big.Rat, error) {
	refuse := func(cause string) error {
		return Refuse(field, "%s. Type a number such as 0.474, 18/38 or 47.4%%.", cause)
	}
	clean := Normalize(text)
	switch {
	case clean == "":
		return nil, refuse("Nothing was entered")
	case len(clean) > longestNumber:
		return nil, refuse("That is longer than " + strconv.Itoa(longestNumber) + " characters")
	}
	clean, isPercentage := strings.CutSuffix(clean, "%")
	top, bottom, isFraction := strings.Cut(strings.ReplaceAll(clean, "⁄", "/"), "/")
	if isFraction && strings.Count(top, ",") == 1 || strings.Count(bottom, ",") == 1 {
		return nil, refuse("A comma in a fraction could mean two things, so leave it out")
	}
	number, divisor := parseDecimal(top), big.NewRat(1, 1)
	if isFraction {
		divisor = parseDecimal(bottom)
	}
	switch {
	case number == nil || divisor == nil:
		return nil, refuse(Quote(text) + " cannot be read as a number")
	case divisor.Sign() == 0:
		return nil, refuse(Quote(text) + " divides by zero")
	case isPercentage:
		divisor.Mul(divisor, big.NewRat(100, 1))
	}
	return number.Quo(number, divisor), nil
}

// parseDecimal reads a decimal that may have a sign. It returns nil for any other text. That includes an exponent,
// which could make a huge number out of a few characters.
func parseDecimal(text string) *big.Rat {
	text = strings.TrimSpace(text)
	sign := ""
	if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
		sign, text = text[:1], strings.TrimSpace(text[1:])
	}
	if strings.Count(text, ",") == 1 && !strings.Contains(text, ".") {
		text = strings.Replace(text, ",", ".", 1)
	}
	if groupedDecimal.MatchString(text) {
		text = strings.NewReplacer(",", "", " ", "").Replace(text)
	}
	if !plainDecimal.MatchString(text) {
		return nil
	}
	number, _ := new(big.Rat).SetString(sign + text)
	return number
}
