# shellcheck shell=bash
# Completion for retrogrid-cli. Commands, options and formats are read from its --help.

_retrogrid_cli_help() {
  LC_ALL=C "$1" "${@:2}" --help 2>/dev/null
}

_retrogrid_cli() {
  # shellcheck disable=SC2034
  local cur prev words cword split
  _init_completion -s || return

  local program=${words[0]/#\~\//$HOME/} command=("${words[1]}") choices=
  [[ ${words[1]} != mines ]] || command+=("${words[2]}")

  if ((cword <= ${#command[@]})); then
    choices=$(_retrogrid_cli_help "$program" "${words[@]:1:cword-1}" |
      awk -v word="$cword" '/^Commands:/, /^$/ { if (/^  /) print $word }')
    [[ $cur != -* ]] || choices='--help --version'
  else
    case $prev in
      --to)
        choices=$(_retrogrid_cli_help "$program" "${command[@]}" |
          sed -n 's/^Formats://p' | tr -d ,)
        ;;
      --difficulty) choices='easy medium hard any' ;;
      --first-click) choices='safe opening' ;;
      --margin) choices=auto ;;
      --symmetry) choices='none left-right top-bottom both half-turn quarter-turn diagonal full' ;;
      --rule) choices='B1357/S02468 B1357/S1357 B3/S23 B36/S23' ;;
      -o | --output)
        if [[ ${command[-1]} == problems ]]; then _filedir -d; else _filedir; fi
        return
        ;;
      *)
        if [[ $prev == --* ]] && _retrogrid_cli_help "$program" "${command[@]}" |
          grep -F -- " $prev=" | grep -qv =FILE; then
          return
        elif [[ $cur == -* ]]; then
          choices=$(_retrogrid_cli_help "$program" "${command[@]}" |
            sed -En 's/^  (-., )?(--[a-z-]+).*/\2/p')
        elif [[ ${command[1]} == generate || ${command[1]} == autoplay ]]; then
          choices='beginner intermediate expert'
        else
          _filedir
          return
        fi
        ;;
    esac
  fi

  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur" | sort -u)
}

complete -F _retrogrid_cli retrogrid-cli
