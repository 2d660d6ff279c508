package marking

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/cmd/casino/internal/submissions"
	"github.com/longrun-casino/casino/games/craps"
)

func (m *marker) markStudent(ctx context.Context, student *submissions.Submission) (reports []Report, _ error) {
	programs, mark := student.Programs(), m.markAssignment
	if m.WholeLab {
		mark = m.markLab
	}
	reports, err := mark(ctx, programs)
	for i := range reports {
		reports[i].Student = escape(student.Student)
	}
	return reports, err
}

// buildAll builds programs, and finds out which part of the lab each one is if wantParts is set.
func (m *marker) buildAll(
	ctx context.Context,
	programs []submissions.Program,
	wantParts bool,
) (all []builtProgram, _ error) {
	for _, program := range programs {
		built, err := m.build(ctx, program)
		if err != nil {
			return nil, err
		}
		if wantParts && built.Part == 0 {
			built.Part = cmp.Or(m.partByBehaviour(ctx, built), submissions.PartBySource(program.Files[program.Main]))
		}
		all = append(all, built)
	}
	return all, nil
}

// markAssignment gives a report for each program. Where a student has handed in several parts of the craps lab, it
// leaves out the other parts.
func (m *marker) markAssignment(ctx context.Context, programs []submissions.Program) (reports []Report, _ error) {
	part := m.Assignment.part
	choosing := part != 0 && len(programs) > 1 && !programs[0].IsArgument
	isOtherPart := func(p submissions.Program) bool { return p.Part != 0 && p.Part != part }
	if choosing && slices.ContainsFunc(programs, func(p submissions.Program) bool { return p.Part == part }) {
		programs = slices.DeleteFunc(programs, isOtherPart) // which saves compiling them
	}
	built, err := m.buildAll(ctx, programs, choosing)
	if err != nil {
		return nil, err
	}
	wanted := slices.DeleteFunc(
		slices.Clone(built),
		func(p builtProgram) bool { return choosing && isOtherPart(p.Program) },
	)
	if len(wanted) == 0 {
		wanted = built[len(built)-1:] // its report says which part it is
	}
	for _, program := range wanted {
		reports = append(reports, m.examine(ctx, program, m.Assignment))
	}
	return reports, nil
}

// markLab gives exactly one report for each of the three parts.
func (m *marker) markLab(ctx context.Context, programs []submissions.Program) (reports []Report, _ error) {
	// Prefer the latest upload, then a program that is named for its part, the latest copy, and the shortest path.
	slices.SortStableFunc(programs, func(a, b submissions.Program) int {
		return cmp.Or(b.Upload-a.Upload, min(b.Part, 1)-min(a.Part, 1), b.Version-a.Version, len(a.Path)-len(b.Path))
	})
	built, err := m.buildAll(ctx, programs, true)
	if err != nil {
		return nil, err
	}
	var chosen [3]*builtProgram
	var unused [3][]string
	for _, knownParts := range []bool{true, false} { // a program of no known part takes the first part that is left
		for i, program := range built {
			if program.IsAbsent || (program.Part != 0) != knownParts {
				continue
			}
			at := program.Part - 1
			if !knownParts {
				at = slices.Index(chosen[:], nil)
			}
			if at >= 0 && chosen[at] == nil {
				chosen[at] = &built[i]
			} else {
				at = cmp.Or(program.Part, len(chosen)) - 1
				unused[at] = append(unused[at], escape(cmp.Or(program.Main, filepath.Base(program.Path))))
			}
		}
	}
	byArgument := func(a, b submissions.Program) int { return a.ArgumentIndex - b.ArgumentIndex }
	argumentIndex := slices.MinFunc(programs, byArgument).ArgumentIndex
	for i, assignment := range []Assignment{Dice(), Craps(craps.Simple), Craps(craps.Setpoint)} {
		report := Report{Verdict: Missing, Detail: "It was not handed in."}
		if chosen[i] != nil {
			report = m.examine(ctx, *chosen[i], assignment)
		} else if built[0].IsAbsent {
			report.Detail, report.NeedsExplaining = escape(built[0].Problem), i == 0
		}
		if len(unused[i]) > 0 {
			report.Detail += " Also handed in, and not marked: " + strings.Join(unused[i], ", ") + "."
			report.NeedsExplaining = true
		}
		report.Part, report.argumentIndex = assignment.part, argumentIndex
		reports = append(reports, report)
	}
	return reports, nil
}
