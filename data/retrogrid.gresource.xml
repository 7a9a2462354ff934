<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/retrogrid/Retrogrid">
    <file>mines.css</file>
    <file>style.css</file>
    <file>examples/best-guess.mine</file>
    <file>examples/cloud.rle</file>
    <file>examples/diamond.rle</file>
    <file>examples/every-number.txt</file>
    <file>examples/garden.rle</file>
    <file>examples/heart.rle</file>
    <file>examples/hello.rle</file>
    <file>examples/icpc-1.txt</file>
    <file>examples/icpc-2.txt</file>
    <file>examples/icpc-3.txt</file>
    <file>examples/lace.rle</file>
    <file>examples/missing-numbers.mine</file>
    <file>examples/noip-1.txt</file>
    <file>examples/noip-2.txt</file>
    <file>ui/about.ui</file>
    <file>ui/edit-menu.ui</file>
    <file>ui/example.ui</file>
    <file>ui/export.ui</file>
    <file>ui/font-row.ui</file>
    <file>ui/gallery.ui</file>
    <file>ui/help.ui</file>
    <file>ui/problem-set.ui</file>
    <file>ui/result-row.ui</file>
    <file>ui/rg-automaton-page.ui</file>
    <file>ui/rg-card.ui</file>
    <file>ui/rg-check-window.ui</file>
    <file>ui/rg-comment-strip.ui</file>
    <file>ui/rg-explain-group.ui</file>
    <file>ui/rg-field-group.ui</file>
    <file>ui/rg-grid-adjuster.ui</file>
    <file>ui/rg-job-bar.ui</file>
    <file>ui/rg-legend.ui</file>
    <file>ui/rg-level-button.ui</file>
    <file>ui/rg-mines-page.ui</file>
    <file>ui/rg-number-row.ui</file>
    <file>ui/rg-page.ui</file>
    <file>ui/rg-position-group.ui</file>
    <file>ui/rg-preferences.ui</file>
    <file>ui/rg-review-group.ui</file>
    <file>ui/rg-flip-group.ui</file>
    <file>ui/rg-preview-window.ui</file>
    <file>ui/rg-result-card.ui</file>
    <file>ui/rg-rule-group.ui</file>
    <file>ui/rg-stamp-window.ui</file>
    <file>ui/rg-statistics-window.ui</file>
    <file>ui/rg-timeline-bar.ui</file>
    <file>ui/rg-window.ui</file>
    <file>ui/shortcuts.ui</file>
    <file>ui/text-row.ui</file>
  </gresource>
  <gresource prefix="/io/github/retrogrid/Retrogrid/icons/scalable/actions">
    <file alias="rg-automaton-symbolic.svg">icons/actions/rg-automaton-symbolic.svg</file>
    <file alias="rg-draw-symbolic.svg">icons/actions/rg-draw-symbolic.svg</file>
    <file alias="rg-erase-symbolic.svg">icons/actions/rg-erase-symbolic.svg</file>
    <file alias="rg-flag-symbolic.svg">icons/actions/rg-flag-symbolic.svg</file>
    <file alias="rg-flip-symbolic.svg">icons/actions/rg-flip-symbolic.svg</file>
    <file alias="rg-mine-symbolic.svg">icons/actions/rg-mine-symbolic.svg</file>
    <file alias="rg-pan-symbolic.svg">icons/actions/rg-pan-symbolic.svg</file>
    <file alias="rg-pin-symbolic.svg">icons/actions/rg-pin-symbolic.svg</file>
    <file alias="rg-select-symbolic.svg">icons/actions/rg-select-symbolic.svg</file>
    <file alias="rg-stamp-symbolic.svg">icons/actions/rg-stamp-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/retrogrid/Retrogrid/icons/scalable/apps">
    <file alias="io.github.retrogrid.Retrogrid.svg">icons/apps/io.github.retrogrid.Retrogrid.svg</file>
    <file alias="io.github.retrogrid.Retrogrid-symbolic.svg">icons/apps/io.github.retrogrid.Retrogrid-symbolic.svg</file>
  </gresource>
</gresources>
