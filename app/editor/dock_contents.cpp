#include "app/editor/dock_contents.h"

#include "app/editor/timeline_pane.h"
#include "core/base/variants.h"
#include "core/render/thumbnail.h"
#include "widgets/browsers/pattern_browser.h"
#include "widgets/browsers/preset_commands.h"
#include "widgets/controls/controls.h"
#include "widgets/layers/layer_list.h"
#include "widgets/panels/camera_panel.h"
#include "widgets/panels/cue_panel.h"
#include "widgets/panels/music_panel.h"
#include "widgets/panels/positions_panel.h"
#include "widgets/panels/preset_header.h"
#include "widgets/panels/preset_panels.h"
#include "widgets/panels/properties.h"
#include "widgets/panels/scene_panel.h"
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
    docks.add("presetsDock", Tr::tr("Presets"), browser, Docks::Place::Left,
              {Workspace::Show, Workspace::Design});
    return commands;
}

void addPresetPanels(Docks& docks, EditorState& state, const PresetCommands& commands,
                     ActionRegistry& actions, QAction* recordPath, Studio& studio)
{
    using enum Docks::Place;
    PresetEditor& editor = state.presetEditor;
    QAction* place = whenTriggered(
        makeAction(&docks, "addToShow", Tr::tr("Add to the show")), [addCue = actions.edit.addCue, &state] {
            const qsizetype before = state.document.show().cues.size();
            addCue->trigger();
            // At its own time a shell is only a flash.
            if (state.document.show().cues.size() > before)
                state.playback.seekIfPaused(state.playback.time() +
                                            thumbnailTime(*state.presetEditor.preset()));
        });
    place->setToolTip(actions.edit.addCue->toolTip());
    auto* header = new PresetHeader(
        editor, {commands.variationsAction(), commands.makeUniqueAction(), {place, commands.saveAction()}});
    auto* layers = new LayerList(editor, actions.layers);
    const QList design{Workspace::Design};
    docks.add("layersDock", Tr::tr("Preset and layers"), columnOf({header, layers}, layers, {10, 0, 8, 4}, 6),
              TopRight, design);
    auto* shape = new ShapePanel(editor, state.styles, &studio);
    QObject::connect(&studio, &Studio::wanted, shape, [&docks, shape] { docks.reveal(*shape); });
    docks.add("shapeDock", Tr::tr("Shape"), shape, Right, design);
    docks.add("starsDock", Tr::tr("Colour and stars"), new StarsPanel(editor), Right, design);
    docks.add("physicsDock", Tr::tr("Physics"), new PhysicsPanel(editor, recordPath), Right, design);
    docks.add("cakeDock", Tr::tr("Cake"), new CakePanel(editor), Right, design);
}

void design(const PresetRef& preset, Docks& docks, EditorState& state)
{
    state.presetEditor.choosePreset(preset);
    docks.setWorkspace(Workspace::Design);
}

Properties* addProperties(Docks& docks, EditorState& state, const ActionRegistry& actions,
                          QAction* makeUnique)
{
    auto* cues = new CuePanel(state.selection, {actions.edit.newSeed, makeUnique},
                              {actions.patterns.edit, actions.patterns.breakUp});
    QObject::connect(cues, &CuePanel::presetOpened, cues,
                     [&docks, &state](const PresetRef& preset) { design(preset, docks, state); });
    const MusicActions& music = actions.music;
    auto* song = new MusicPanel(state.selection, {{music.choose, music.remove},
                                                  {music.tap, music.trust},
                                                  {music.half, music.twice, music.shift, music.earlier,
                                                   music.later, music.tap, music.barHere, music.findAgain}});
    auto* properties = new Properties(state.selection, state.site, cues, song,
                                      {actions.compose.anotherTake(), actions.sets.alternative},
                                      {actions.titles.chooseLogo, actions.titles.removeLogo});
    docks.add("propertiesDock", Tr::tr("Properties"), properties, Docks::Place::Right, {Workspace::Show});
    QObject::connect(&state.soundtrack, &Soundtrack::adopted, properties, [&state] {
        if (const Song* adopted = state.selection.song())
            state.selection.chooseSong(adopted->id);
    });
    return properties;
}

void addSitePanels(Docks& docks, EditorState& state, const ActionRegistry& actions, PositionsPanel* positions)
{
    const CameraActions& camera = actions.camera;
    const QList site{Workspace::Site};
    docks.add("cameraDock", Tr::tr("Camera"),
              new CameraPanel(state.selection, camera.views,
                              {camera.setKey, camera.toKeys, camera.fitFraming, camera.reset},
                              std::bind_front(&CameraActions::lookFrom, &camera)),
              Docks::Place::Right, site);
    docks.add("positionsDock", Tr::tr("Positions"), positions, Docks::Place::Right, site);
    docks.add("planDock", Tr::tr("Plan"), actions.site.pane(), Docks::Place::Left, site);
    QObject::connect(&actions.site, &SiteActions::opened, positions,
                     [&docks, positions] { docks.reveal(*positions); });
}

/// What a double click on the timeline reaches.
struct TimelineTargets {
    Docks& docks;
    EditorState& state;
    ActionRegistry& actions;
    Properties* properties;
    PositionsPanel* positions;
};

void editWhatIsHit(const TimelineTargets& targets, const TimelineHit& hit)
{
    Docks& docks = targets.docks;
    const CameraActions& camera = targets.actions.camera;
    Selection& selection = targets.state.selection;
    std::visit(Visitor{[&](const ScheduledCue& scheduled) {
                           // A block is opened instead.
                           if (selection.working().show().cues.find(scheduled.cue) != nullptr &&
                               !selection.working().schedule().blocks().contains(scheduled.cue))
                               design(scheduled.design, docks, targets.state);
                       },
                       [&](const Track& track) {
                           docks.reveal(*targets.positions);
                           targets.positions->rename(track.middle());
                       },
                       [&](const Marker& marker) { targets.actions.play.renameMarker(marker); },
                       [&](hit::CameraTrack) {
                           (camera.direct->isChecked() ? camera.toKeys : camera.setKey)->trigger();
                       },
                       [&](hit::ShowEnd) { targets.actions.play.freeEnd->trigger(); },
                       [&](hit::RangeEdge) { selection.setRange({}); },
                       [&](const auto&) { docks.reveal(*targets.properties); }},
               hit);
}

} // namespace

DockContents fillDocks(Docks& docks, EditorState& state, ActionRegistry& actions,
                       CanvasController& controller, Studio& studio)
{
    PresetCommands* presets = addPresetBrowser(docks, state, actions, controller);
    addPresetPanels(docks, state, *presets, actions, controller.presetTool().recordAction(), studio);
    Properties* properties = addProperties(docks, state, actions, presets->makeUniqueAction());
    docks.add("sceneDock", Tr::tr("Scene"),
              new ScenePanel(state.document, state.photo, {controller.photoAction(), actions.site.paintMask}),
              Docks::Place::Right, {Workspace::Site});

    auto* positions = new PositionsPanel(state.site);
    auto* timeline = new Timeline(state.selection, state.presetEditor, state.playback);
    QObject::connect(
        timeline, &Timeline::opened, timeline,
        std::bind_front(editWhatIsHit, TimelineTargets{docks, state, actions, properties, positions}));
    QObject::connect(timeline, &Timeline::positionPicked, timeline,
                     [&state](PositionId position) { state.site.selectPositions({position}); });
    auto* pane = new TimelinePane(state, timeline, actions,
                                  {presets->makeUniqueAction(),
                                   {positions->addAction(), positions->spreadAction(), actions.site.layOut,
                                    actions.site.addStructure}});
    docks
        .add("timelineDock", Tr::tr("Timeline"), pane, Docks::Place::Bottom,
             {Workspace::Show, Workspace::Site})
        ->setTitleBarWidget(pane->bar());
    QObject::connect(pane, &TimelinePane::wanted, pane, [&docks, pane] { docks.reveal(*pane); });

    auto* patterns = new PatternBrowser(state.notifier, state.selection, state.playback,
                                        state.ownFolder + "/patterns", actions.patterns.make);
    docks.add("patternsDock", Tr::tr("Patterns"), patterns, Docks::Place::Left, {Workspace::Show});
    QObject::connect(&actions.files, &ShowFiles::patternsOpened, patterns, &PatternBrowser::importFile);
    addSitePanels(docks, state, actions, positions);
    return {presets, pane, patterns};
}

} // namespace kamuro
