package format_test

import (
	"math/big"
	"testing"

	"github.com/longrun-casino/casino/games/format"
)

func TestNumbersAndCellsAreWrittenAsPeopleReadThem(t *testing.T) {
	tooLong := big.NewRat(1, 3_000_000_000_000)
	for i, c := range [][2]string{
		{format.Whole(-1234567), "−1,234,567"},
		{format.Signed(1000), "+1,000"},
		{format.Signed(0), "0"},
		{format.Decimal(1234.5678, 2), "1,234.57"},
		{format.Decimal(999.996, 2), "1,000.00"},
		{format.Decimal(-1234.5678, 0), "−1,235"},
		{format.Decimal(-0.004, 2), "0.00"},
		{format.Decimal(0.125, 2), "0.12"},
		{format.SignedDecimal(0.004, 2), "0.00"},
		{format.SignedDecimal(0.006, 2), "+0.01"},
		{format.Significant(0.00123456, 3), "0.00123"},
		{format.Percent(-0.0526, 1), "−5.3%"},
		{format.PValue(0.0004), "under 0.001"},
		{format.PValue(0.9996), "over 0.999"},
		{format.UnreducedAndReduced(-20, 65), "−20/65 = −4/13"},
		{format.SignedUnreduced(35, 38), "+35/38"},
		{format.FractionAndDecimal(big.NewRat(1, 4)), "1/4 = 0.2500"},
		{format.Fraction(tooLong.Add(tooLong, big.NewRat(1, 2))), "≈0.500000"},
		{format.Shorten("Zoë Åberg", 4), "Zoë…"},
		{format.TextCell(" =A1"), "' =A1"},
		{format.TextCell("-1+2"), "'-1+2"},
		{format.TextCell("-"), "-"},
		{format.TextCell("a=b"), "a=b"},
		{format.CSVPrefix("Ann", "Bo"), ""},
		{format.CSVPrefix("Ann", "Zoë"), "\ufeff"},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d gave %q, want %q", i+1, c[0], c[1])
		}
	}
}
