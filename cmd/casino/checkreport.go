package main

import (
	"cmp"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/longrun-casino/casino/cmd/casino/internal/marking"
)

// printMarks has a row for each program, and below those the evidence for each that failed.
func printMarks(out io.Writer, reports []marking.Report) error {
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	p := &printer{out: columns}
	p.line("Program\tVerdict\tDie\tDetail")
	for _, r := range reports {
		p.line("%s\t%s\t%s\t%s", r.Program, r.Verdict, cmp.Or(r.Die, "-"), r.Detail)
	}
	for _, r := range reports {
		if r.Evidence == (marking.Evidence{}) {
			continue
		}
		if r.Line > 0 {
			p.line("\n%s, line %s of its output", r.Program, comma(r.Line))
		} else {
			p.line("\n%s printed nothing", r.Program)
		}
		for _, row := range [][2]string{{"expected", r.Expected}, {"got", r.Got}, {"answers", r.Answers}} {
			if row[1] != "" {
				p.line("  %-9s %s", row[0], row[1])
			}
		}
	}
	return cmp.Or(p.err, columns.Flush())
}

func printMarksCSV(out io.Writer, reports []marking.Report) error {
	rows := [][]string{{"program", "verdict", "die", "detail", "line", "expected", "got", "answers"}}
	for _, r := range reports {
		row := []string{r.Program, string(r.Verdict), r.Die, r.Detail, strings.TrimPrefix(strconv.Itoa(r.Line), "0"), r.Expected, r.Got, r.Answers}
		for i, cell := range row {
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 { // a spreadsheet would take it for a formula
				row[i] = "'" + cell
			}
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(out).WriteAll(rows)
}
