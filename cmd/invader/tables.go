package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/sheets"
	"invader/internal/textfile"
	"invader/packs"
	"invader/rules"
)

const tablesWidth = 80

func tablesCommand() *cobra.Command {
	var recipe game.Recipe
	var page string
	var only []string
	cmd := &cobra.Command{
		Use:   "tables [PACK]",
		Short: "Print a pack's tables, with odds and sources",
		Long: "Print a pack's rules, tables and decks, with their exact odds and sources.\n" +
			"--html makes one page to print: reference sheets, any action cards, and a board if the pack has a map.",
		Example: "  invader tables\n  invader tables --only deck\n  invader tables my-game --with " +
			"my-rows.toml --html sheets.html",
		ValidArgsFunction: completePack,
		RunE: func(cmd *cobra.Command, args []string) error {
			// A flag with an optional value takes it only after =, so `--html FILE` leaves the file among
			// the arguments.
			if i := slices.IndexFunc(args, isPage); i >= 0 && page == standardOutput {
				page = args[i]
				args = slices.Concat(args[:i], args[i+1:])
			}
			if len(args) > 1 {
				return errors.New("name one pack; overlays go after --with, " +
					"and a page's name ends in .html and goes after --html")
			}
			recipe.Pack = strings.Join(args, "")
			loaded, err := packs.Load(recipe)
			if err != nil {
				return err
			}
			for _, note := range loaded.Notes {
				cmd.PrintErrln(note)
			}
			return writeTables(cmd.OutOrStdout(), loaded.Book, only, page)
		},
	}
	cmd.Flags().StringSliceVar(&recipe.With, "with", nil, "lay these `OVERLAYS` on the pack")
	cmd.Flags().StringSliceVar(&only, "only", nil,
		"print only these `SHEETS`: a faction, player, deck, planets, guide, rules or orders")
	cmd.Flags().StringVar(&page, "html", "", "write a page to print to this `FILE`.html, or to standard output")
	cmd.Flags().Lookup("html").NoOptDefVal = standardOutput
	return cmd
}

func isPage(name string) bool {
	return slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(name)))
}

func writeTables(out io.Writer, book *rules.Book, only []string, page string) error {
	chosen, err := sheets.Only(book, only)
	switch {
	case err != nil:
		return err
	case page == "":
		_, err := io.WriteString(out, sheets.Text(book, chosen, tablesWidth))
		return err
	case page == standardOutput:
		return sheets.HTML(out, book, chosen)
	case !isPage(page):
		return textfile.Problem{File: page, What: "is not a page's name", Fix: "end it in .html"}
	}
	file, err := create(page, sheets.IsOwnHTML)
	if err != nil {
		return err
	}
	if err := cmp.Or(sheets.HTML(file, book, chosen), file.Close()); err != nil {
		return textfile.Unwritable(page, err)
	}
	_, err = fmt.Fprintf(out, "Wrote %s. Open it in a browser to print it.\n", names.Printable(page))
	return err
}
