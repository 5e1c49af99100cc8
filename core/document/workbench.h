#pragma once

#include "core/cues/pattern_edits.h"
#include "core/document/gesture.h"
#include "core/document/working_show.h"
#include <map>

namespace kamuro {

/// What is being worked on in a document: the selected cues, a range of time, the current preset and its
/// current layer, with the edits that act on them.
///
/// The current preset may be one from a library that the show does not have yet. Looking at it
/// changes nothing; the first edit or cue copies it into the show, within the same undo step.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// `first` is current for as long as no show offers a preset of its own.
    Workbench(Document& document, PresetRef first, QObject* parent = nullptr);

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    const Show& show() const { return m_document.show(); }
    const Schedule& schedule() const { return m_document.schedule(); }
    /// For the timeline and the cue tools. The selected cues are its cues.
    const WorkingShow& working() const { return m_working; }

    PresetRef preset() const;
    bool presetIsInShow() const;
    const Layer& layer() const;
    const CueSet& cues() const { return m_cues; }
    QList<Cue> selectedCues() const { return cuesIn(m_working.show(), m_cues); }
    /// The selection on the site. A structure is selected with all its positions.
    const QSet<PositionId>& positions() const { return m_positions; }
    const QSet<StructureId>& structures() const { return m_structures; }
    /// Null unless one structure is selected, and nothing else.
    const Structure* structure() const;
    /// The camera key that is selected, in place of any cues; or null.
    const CameraKey* cameraKey() const;
    /// The song that was chosen last, or else the first; null without music.
    const Song* song() const;
    /// The stretch of time that is marked, to loop, to compose for or to export. It is not saved.
    std::optional<Range> range() const { return m_range; }

    /// Makes a preset of the show or of a library current. For the latter, that is the show's
    /// copy if it has one that is still the same.
    void choosePreset(const PresetRef& preset);
    void chooseLayer(LayerId layer);
    /// Whether the view of the preset shows only the current layer. It ends with another preset, and is not
    /// saved.
    bool soloing() const { return m_soloing; }
    void setSoloing(bool soloing);
    /// If they all fire one preset, it becomes current. One from outside the open block closes that.
    void selectCues(const CueSet& cues);

    /// All cues; while a block is open, all of its own.
    void selectAll();
    /// Opens a block and selects its cues, so that the cue tools change its pattern. Like closeBlock(), it
    /// cancels a drag first.
    void openBlock(CueId block);
    /// Closes the open block, if there is one, and selects it.
    void closeBlock();

    void selectPositions(const QSet<PositionId>& positions, const QSet<StructureId>& structures = {});
    void selectStructure(StructureId structure) { selectPositions({}, {structure}); }
    void selectCameraKey(CameraKeyId key);
    void chooseSong(SongId song);
    bool snapping() const { return m_snapping; }
    void setSnapping(bool snapping) { m_snapping = snapping; }
    /// Where a cue that is added at the playhead goes: with snapping, on the nearest beat.
    double landingAt(double playhead) const;

    /// An empty range is none.
    void setRange(std::optional<Range> seconds);
    /// Marks a range and selects the cues whose time is in it.
    void selectRange(Range seconds);

    bool editPreset(const QString& label, const std::function<Failure(Preset&)>& edit);
    bool editLayer(const QString& label, const std::function<Failure(Layer&)>& edit);
    /// Gives the current layer the shape of this type that it had last, or else a first one. A drawing, a
    /// picture and a model have no first one, so the layer then stays as it is.
    void switchShape(std::size_t type);
    bool renamePreset(const QString& name);
    /// Adds a preset to the show and makes it current.
    void addPreset(const QString& label, const Preset& preset);
    /// The selected cues that fire the current preset.
    CueSet selectedUses() const;
    /// Gives those a copy of their own, or with none selected, just makes a copy to work on.
    void makeUnique();

    /// These fire the current preset, and select the new cue.
    void placeCue(PositionId position, double time);
    void placeCueAt(Vec3 target, double time);
    /// Adds a block of a pattern of `source`, which may be this show.
    void placeBlock(const Show& source, PatternId pattern, double time);
    void placeCountdown(double end);
    /// Applies an edit of the working show.
    bool applyToCues(const QString& label, const Result<Show>& next) { return m_working.apply(label, next); }
    void editCues(const QString& label, const std::function<Failure(Cue&)>& edit);
    /// Puts `cues` in place of those with their ids, adds the others, and selects them all.
    bool putCues(const QString& label, const Result<QList<Cue>>& cues);
    bool place(const QString& label, const Result<Placed>& placed);
    /// Makes the selected cues fire a preset of the show or of a library.
    void changePreset(const PresetRef& preset);
    /// Like putCues() for the selection, but a run of these on one selection is one step.
    void nudgeCues(const QList<Cue>& moved);
    /// It cancels a drag first, which would bring the cues back.
    void deleteCues();
    void copyCues();
    void cutCues();
    /// The first of the copied cues lands at `time`.
    void pasteCues(double time);

    bool canPaste() const { return !m_copied.isEmpty(); }
    /// The copies follow the selection: by whole bars if it has a block, and else after a second.
    void duplicateCues();

signals:
    /// The show or the selection has changed.
    void changed();
    void rangeChanged();
    void presetEdited();
    void cuesPlaced();

private:
    void follow();
    void forgetWhatIsGone();
    bool addCues(const QString& label, const Result<Show>& next, const CueSet& added);

    Document& m_document;
    WorkingShow m_working;
    PresetRef m_preset; ///< As it was chosen; the show's preset of the same id goes before it.
    LayerId m_layer;
    bool m_soloing = false;
    bool m_isAddingCues = false; ///< The views hear of the new show together with the new selection.
    CueSet m_cues;
    QSet<PositionId> m_positions;
    QSet<StructureId> m_structures;
    CameraKeyId m_cameraKey;
    SongId m_song;
    std::optional<Range> m_range;
    bool m_snapping = true;
    /// Each layer as it was when it last had a type of shape.
    std::map<std::tuple<PresetId, LayerId, std::size_t>, Layer> m_formerShapes;
    /// Their names stay, even where they read like those of built-in presets.
    QSet<PresetId> m_renamed;
    QList<Cue> m_copied;
    Show m_copiedFrom;
    bool m_wasCut = false;
    KeyGesture m_nudges;
    /// What a cancelled drag goes back to.
    struct {
        CueSet cues;
        std::optional<Range> range;
        CueId opened;
    } m_beforeDrag;
};

} // namespace kamuro
