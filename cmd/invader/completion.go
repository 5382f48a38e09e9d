package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"invader/internal/names"
	"invader/internal/save"
)

// completeFiles has the shell complete every argument and flag that a command's usage calls SAVE or SCRIPT.
func completeFiles(cmd *cobra.Command) {
	switch {
	case cmd.ValidArgsFunction != nil:
	case strings.Contains(cmd.Use, "SCRIPT"):
		cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"inv"}, cobra.ShellCompDirectiveFilterFileExt)
	case strings.Contains(cmd.Use, "SAVE"):
		cmd.ValidArgsFunction = completeSave
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		complete := completeSave
		if flag.Name == "save" { // it writes to a path, and looks no name up
			complete = cobra.FixedCompletions(saveFiles())
		}
		if name, _ := pflag.UnquoteUsage(flag); name == "SAVE" {
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, complete) // a flag that has its own keeps it
		}
	})
	for _, sub := range cmd.Commands() {
		completeFiles(sub)
	}
}

func saveFiles() ([]string, cobra.ShellCompDirective) {
	return []string{save.Suffix[1:]}, cobra.ShellCompDirectiveFilterFileExt
}

// completeSave offers the user's saves by name with those in the current folder, or else any path to one.
func completeSave(_ *cobra.Command, _ []string, typed string) (found []string, _ cobra.ShellCompDirective) {
	offered := func(name string) bool { return strings.HasPrefix(name, typed) && names.Printable(name) == name }
	for _, s := range save.List() {
		if offered(s.Name) {
			found = append(found, cobra.CompletionWithDesc(s.Name, "played "+s.Played.Format("2 Jan 2006 15:04")))
		}
	}
	if found == nil {
		return saveFiles()
	}
	here, _ := os.ReadDir(".") // an unreadable folder offers nothing
	for _, e := range here {
		if offered(e.Name()) && filepath.Ext(e.Name()) == save.Suffix {
			found = append(found, e.Name())
		}
	}
	return found, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}
