#include "app/editor/dock_contents.h"

#include "app/editor/timeline_pane.h"
#include "core/base/variants.h"
#include "widgets/browsers/pattern_browser.h"
#include "widgets/browsers/preset_commands.h"
#include "widgets/controls/controls.h"
#include "widgets/panels/camera_panel.h"
#include "widgets/panels/cue_panel.h"
#include "widgets/panels/layer_list.h"
#include "widgets/panels/music_panel.h"
#include "widgets/panels/positions_panel.h"
#include "widgets/panels/preset_header.h"
#include "widgets/panels/preset_panels.h"
#include "widgets/panels/show_panel.h"
#include "widgets/studio/studio.h"

namespace kamuro {

namespace {

PresetCommands* addPresetBrowser(Docks& docks, EditorState& state, ActionRegistry& actions,
                                 CanvasController& controller)
{
    using Shelf = PresetBrowser::Shelf;
    auto* browser = new PresetBrowser(state.presetEditor, state.library, state.favourites);
    auto* commands =
        new PresetCommands(state.notifier, state.selection, state.presetEditor, state.library, *browser);
    const auto viewPreset = [&controller] { controller.setView(CanvasController::View::Preset); };
    const auto listOwnPresets = [browser] { browser->setShelf(Shelf::Show); };
    QObject::connect(commands, &PresetCommands::imported, browser, viewPreset);
    QObject::connect(browser, &PresetBrowser::opened, browser, viewPreset);
    QObject::connect(&actions.files, &ShowFiles::sheetOpened, browser, listOwnPresets);
    QObject::connect(&actions.files, &ShowFiles::presetsOpened, browser, listOwnPresets);
    QObject::connect(&actions.files, &ShowFiles::presetsOpened, browser, viewPreset);
    QObject::connect(browser, &PresetBrowser::selectionChanged, &actions.exports,
                     [&actions, browser] { actions.exports.setSelectedPresets(browser->selection()); });
    QObject::connect(&state.document, &Document::replaced, browser, [&state, browser] {
        if (state.document.show().presets.isEmpty() && browser->shelf() == Shelf::Show)
            browser->setShelf(Shelf::BuiltIn);
    });
    docks.add("presetsDock", Tr::tr("Presets"), browser, Docks::Place::Left);
    return commands;
}

void addPresetPanels(Docks& docks, EditorState& state, const PresetCommands& commands, QAction* recordPath,
                     Studio& studio)
{
    using enum Docks::Place;
    PresetEditor& editor = state.presetEditor;
    auto* header = new PresetHeader(editor, commands.makeUniqueAction(), commands.saveAction(),
                                    commands.variationsAction());
    auto* layers = new LayerList(editor);
    docks.add("layersDock", Tr::tr("Preset and layers"), columnOf({header, layers}, layers, {10, 0, 8, 6}, 8),
              Layers);
    auto* shape = new ShapePanel(editor, state.styles);
    QObject::connect(shape, &ShapePanel::studioWanted, &studio, &Studio::open);
    docks.add("shapeDock", Tr::tr("Shape"), shape, Tabs);
    docks.add("starsDock", Tr::tr("Stars"), new StarsPanel(editor), Tabs);
    docks.add("physicsDock", Tr::tr("Physics"), new PhysicsPanel(editor, recordPath), Tabs);
    docks.add("cakeDock", Tr::tr("Cake"), new CakePanel(editor), Tabs);
}

/// The panels that a double click on the timeline opens.
struct ShowPanels {
    QDockWidget* cue = nullptr;
    ShowPages* pages = nullptr;
    CameraPanel* camera = nullptr;
    MusicPanel* music = nullptr;
    PositionsPanel* positions = nullptr;
};

ShowPanels addShowPanels(Docks& docks, EditorState& state, const ActionRegistry& actions)
{
    const MusicActions& music = actions.music;
    const CameraActions& camera = actions.camera;
    const SiteActions& site = actions.site;
    const ShowPanels panels{
        docks.add("cueDock", Tr::tr("Cue"),
                  new CuePanel(state.selection, actions.edit.newSeed,
                               {actions.patterns.edit, actions.patterns.breakUp}),
                  Docks::Place::Tabs),
        new ShowPages,
        new CameraPanel(state.selection, camera.views,
                        {camera.setKey, camera.toKeys, camera.fitFraming, camera.reset}),
        new MusicPanel(state.selection, {{music.choose, music.remove},
                                         {music.tap, music.trust},
                                         {music.half, music.twice, music.shift, music.tap, music.earlier,
                                          music.later, music.barHere, music.findAgain}}),
        new PositionsPanel(state.site, {site.showPlan, site.layOut, site.addStructure})};
    ShowPages* pages = panels.pages;
    pages->addTab(new ShowPanel(state.document, state.photo, site.paintMask), Tr::tr("Picture"));
    pages->addTab(panels.camera, Tr::tr("Camera"));
    pages->addTab(panels.music, Tr::tr("Music"));
    pages->addTab(panels.positions, Tr::tr("Positions"));
    docks.add("showDock", Tr::tr("Show"), pages, Docks::Place::Tabs);

    const auto revealPositions = [=] { pages->reveal(panels.positions); };
    QObject::connect(&state.soundtrack, &Soundtrack::adopted, pages, [=] { pages->reveal(panels.music); });
    QObject::connect(&site, &SiteActions::opened, pages, revealPositions);
    QObject::connect(panels.positions->addAction(), &QAction::triggered, pages, revealPositions);
    return panels;
}

void editWhatIsHit(const TimelineHit& hit, const ShowPanels& panels, Selection& selection,
                   ActionRegistry& actions)
{
    const CameraActions& camera = actions.camera;
    std::visit(Visitor{[&](const ScheduledCue&) {
                           panels.cue->show();
                           panels.cue->raise();
                       },
                       [&](const Track& track) {
                           panels.pages->reveal(panels.positions);
                           panels.positions->rename(track.middle());
                       },
                       [&](const Marker& marker) { actions.play.renameMarker(marker); },
                       [&](const CameraKey&) { panels.pages->reveal(panels.camera); },
                       [&](hit::CameraTrack) {
                           (camera.direct->isChecked() ? camera.toKeys : camera.setKey)->trigger();
                       },
                       [&](hit::ShowEnd) { actions.play.freeEnd->trigger(); },
                       [&](hit::RangeEdge) { selection.setRange({}); },
                       [&](const auto&) { panels.pages->reveal(panels.music); }},
               hit);
}

} // namespace

DockContents fillDocks(Docks& docks, EditorState& state, ActionRegistry& actions,
                       CanvasController& controller, Studio& studio)
{
    PresetCommands* presets = addPresetBrowser(docks, state, actions, controller);
    addPresetPanels(docks, state, *presets, controller.presetTool().recordAction(), studio);
    const ShowPanels panels = addShowPanels(docks, state, actions);

    auto* timeline = new Timeline(state.selection, state.presetEditor, state.playback);
    QObject::connect(timeline, &Timeline::opened, timeline,
                     [panels, &state, &actions](const TimelineHit& hit) {
                         editWhatIsHit(hit, panels, state.selection, actions);
                     });
    auto* pane = new TimelinePane(state, timeline, actions,
                                  {presets->makeUniqueAction(),
                                   {panels.positions->addAction(), panels.positions->spreadAction(),
                                    actions.site.layOut, actions.site.addStructure}});
    docks.add("timelineDock", Tr::tr("Timeline"), pane, Docks::Place::Bottom)->setTitleBarWidget(pane->bar());

    auto* patterns = new PatternBrowser(state.notifier, state.selection, state.playback,
                                        state.ownFolder + "/patterns", actions.patterns.make);
    docks.add("patternsDock", Tr::tr("Patterns"), patterns, Docks::Place::Left);
    QObject::connect(&actions.files, &ShowFiles::patternsOpened, patterns, &PatternBrowser::importFile);
    return {presets, pane, patterns};
}

} // namespace kamuro
