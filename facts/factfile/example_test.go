package factfile_test

import (
	"context"
	"log"
	"os"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/factfile"
)

func Example() {
	var db facts.Database
	memory := db.Declare("memory", []facts.Column{
		{Name: "device", Type: &facts.Type{Name: "symbol", Kind: facts.Symbol}},
		{Name: "gigabytes", Type: &facts.Type{Name: "number", Kind: facts.Number}},
	})
	input, err := factfile.Input(memory, ".", map[string]string{"IO": "stdin", "delimiter": ","})
	if err != nil {
		log.Fatal(err)
	}
	output, err := factfile.Output(memory, ".", map[string]string{"IO": "json"})
	if err != nil {
		log.Fatal(err)
	}
	options := factfile.Options{Stdin: strings.NewReader("gpu1,80\ngpu0,40\n"), Stdout: os.Stdout}
	if err := factfile.Read(context.Background(), &db, []*factfile.File{input}, options); err != nil {
		log.Fatal(err)
	}
	if err := factfile.Write(context.Background(), &db, []*factfile.File{output}, options); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [["gpu0", 40],
	// ["gpu1", 80]]
}
