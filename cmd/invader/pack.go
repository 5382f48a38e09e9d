package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"invader/internal/names"
	"invader/packs"
)

func packCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pack",
		Short: "List the packs, start a new one, or copy one to edit",
		Args:  noStrayWord,
		RunE:  listPacks,
	}
	cmd.AddCommand(&cobra.Command{
		Use:     "new NAME",
		Short:   "Start a game of your own",
		Long:    "Write a small pack that plays at once into the folder NAME, which must be new or empty.",
		Example: "  invader pack new my-game",
		Args:    argsBetween(1, 1),
		RunE:    newPack,
	}, &cobra.Command{
		Use:   "copy NAME DIR|FILE",
		Short: "Write a built-in pack, preset or inherited rules out for editing",
		Long: "Write a built-in pack, with JSON Schemas for your editor, into a folder that is new or empty.\n" +
			"A built-in commander preset, an overlay that serves every pack, or the rules that packs inherit " +
			"(`orders` for the invaders, `your-side` for the player) go into a new .toml file.",
		Example: "  invader pack copy " + packs.Default +
			" my-game\n  invader pack copy turtle my-turtle.toml\n  invader pack copy orders my-orders.toml",
		Args:              argsBetween(2, 2),
		ValidArgsFunction: completePack,
		RunE:              copyPack,
	})
	return cmd
}

func newPack(cmd *cobra.Command, args []string) error {
	if err := packs.New(args[0]); err != nil {
		return err
	}
	const next = "Wrote %s, to open in any text editor.\n" +
		"  invader play --pack %s      plays it\n" +
		"  invader check --watch %[2]s    checks it each time you save\n"
	file := names.Printable(filepath.Join(args[0], "pack.toml"))
	_, err := fmt.Fprintf(cmd.OutOrStdout(), next, file, typedPath(args[0]))
	return err
}

func copyPack(cmd *cobra.Command, args []string) error {
	name, to := args[0], args[1]
	if err := packs.Copy(name, to); err != nil {
		return err
	}
	next := "Edit it, and check it with `invader check %s`."
	if slices.Contains(packs.Names(), names.Fold(name)) {
		next = "Edit its files, check them with `invader check %s`, and play with pack=%[2]s."
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. "+next+"\n", names.Printable(to), typedPath(to))
	return err
}

// typedPath spells a folder so that it is one word, and is not taken for a built-in pack.
func typedPath(dir string) string {
	if slices.Contains(packs.Names(), names.Fold(dir)) {
		dir = "." + string(filepath.Separator) + dir
	}
	if strings.ContainsAny(dir, " #,") {
		dir = `"` + dir + `"`
	}
	return names.Printable(dir)
}

func listPacks(cmd *cobra.Command, _ []string) error {
	var text strings.Builder
	for _, name := range packs.Names() {
		pack, err := packs.Find(name)
		if err != nil {
			return err
		}
		fmt.Fprintln(&text, name)
		if overlays := pack.OverlayNames(); len(overlays) > 0 {
			fmt.Fprintln(&text, "  with", strings.Join(overlays, ", "))
		}
		var commanders []string
		for _, c := range pack.Commanders() {
			commanders = append(commanders, c.ID)
		}
		if pack.HasBoard() {
			fmt.Fprintln(&text, "  commanders", strings.Join(commanders, ", "))
		}
		pack.Close()
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\nYour own go in the packs, overlays and commanders folders of %s.\n",
		&text, packs.UserDir())
	return err
}

// completePack offers the packs' names, and files too, for a first argument.
func completePack(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return packs.Names(), cobra.ShellCompDirectiveDefault
}
