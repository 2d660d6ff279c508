// Command examples runs the Example functions of some test files against the module in the current folder, and fails if
// any prints something other than its Output comment.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/doc"
	"go/format"
	"go/parser"
	"go/token"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	ran := 0
	for _, path := range os.Args[1:] {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, path, nil, parser.ParseComments)
		if err != nil {
			log.Fatal(err)
		}
		for _, example := range doc.Examples(file) {
			if err := run(positions, example, filepath.Join(filepath.Dir(path), "program.go")); err != nil {
				log.Fatalf("Example%s in %s: %v", example.Name, path, err)
			}
			ran++
		}
	}
	if ran == 0 {
		log.Fatal("there are no examples in those files")
	}
	fmt.Println(ran, "released examples print what they did")
}

// run writes an example as a program of its own, and runs it.
func run(positions *token.FileSet, example *doc.Example, program string) error {
	if example.Play == nil {
		return errors.New("it cannot be made into a program")
	}
	var source bytes.Buffer
	if err := format.Node(&source, positions, example.Play); err != nil {
		return err
	}
	if err := os.WriteFile(program, source.Bytes(), 0o600); err != nil {
		return err
	}
	command := exec.Command("go", "run", program)
	command.Stderr = os.Stderr
	printed, err := command.Output()
	if err == nil && strings.TrimSpace(string(printed)) != strings.TrimSpace(example.Output) {
		return fmt.Errorf("it printed\n%s\nand should print\n%s", printed, example.Output)
	}
	return err
}
