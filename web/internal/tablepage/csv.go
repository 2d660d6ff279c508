package tablepage

import (
	"strconv"
	"time"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/ledger"
)

func RoundColumns() []string {
	return []string{"round", "bet", "stake", "outcome", "net", "balance", "time"}
}

func RoundCells(rules *table.Rules, e ledger.Entry) []string {
	bet, outcome := rules.Notation(e.Round)
	return []string{
		strconv.Itoa(e.Index), bet, strconv.Itoa(e.Slip.Total()), outcome,
		strconv.Itoa(e.Net), strconv.Itoa(e.Balance), e.At.Format(time.DateTime),
	}
}

// ZoneCell has no sign in front, which a spreadsheet would take for a formula.
func ZoneCell(at time.Time) string { return at.Format("UTC-07:00") }
