package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/longrun-casino/casino/cmd/casino/internal/marking"
	"github.com/longrun-casino/casino/games/format"
)

// printMarks prints a row for each program, followed by the evidence for each program that failed.
func printMarks(out io.Writer, reports []marking.Report) error {
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	p := &printer{out: columns}
	p.line("Program\tVerdict\tDie\tDetail")
	for _, r := range reports {
		program := r.Program
		if name, _, _ := strings.Cut(r.Student, " ("); !strings.Contains(program, name) {
			program += " (" + r.Student + ")"
		}
		p.line("%s\t%s\t%s\t%s", program, r.Verdict, cmp.Or(r.Die, "-"), r.Detail)
	}
	for _, r := range reports {
		if r.Evidence != (marking.Evidence{}) {
			p.line("\n%s", r.Program)
			printEvidence(p, r.Evidence)
		}
	}
	return cmp.Or(p.err, columns.Flush())
}

// printLabMarks prints a row for each student. It expects three consecutive reports for each, one for each part of the
// lab. Below the rows it explains each failure, and each pass that has a remark.
func printLabMarks(out io.Writer, reports []marking.Report) error {
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	p := &printer{out: columns}
	p.line("Student\tPart 1\tPart 2\tPart 3")
	for parts := range slices.Chunk(reports, 3) {
		p.line("%s\t%s\t%s\t%s", parts[0].Student, parts[0].Verdict, parts[1].Verdict, parts[2].Verdict)
	}
	for _, r := range reports {
		if !r.NeedsExplaining {
			continue
		}
		p.line("\n%s, part %d: %s", r.Student, r.Part, r.Detail)
		if r.Program != "" {
			p.line("  %-9s %s", "file", r.Program)
		}
		printEvidence(p, r.Evidence)
	}
	return cmp.Or(p.err, columns.Flush())
}

func printEvidence(p *printer, e marking.Evidence) {
	rows := [][2]string{
		{"line", numberOrBlank(e.Line)},
		{"expected", e.Expected},
		{"got", e.Got},
		{"answers", e.Answers},
	}
	for _, row := range rows {
		if row[1] != "" {
			p.line("  %-9s %s", row[0], row[1])
		}
	}
}

func numberOrBlank(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func printMarksCSV(out io.Writer, reports []marking.Report) error {
	rows := [][]string{{"program", "verdict", "die", "detail", "line", "expected", "got", "answers", "student", "part"}}
	for _, r := range reports {
		row := []string{
			r.Program, string(r.Verdict), r.Die, r.Detail, numberOrBlank(r.Line), r.Expected, r.Got, r.Answers,
			r.Student, numberOrBlank(r.Part),
		}
		for i, cell := range row {
			row[i] = format.TextCell(cell)
		}
		rows = append(rows, row)
	}
	var file bytes.Buffer
	if err := csv.NewWriter(&file).WriteAll(rows); err != nil {
		return err
	}
	_, err := io.WriteString(out, format.CSVPrefix(file.String())+file.String())
	return err
}
