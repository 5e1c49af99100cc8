#pragma once

#include "core/cues/cue_edits.h"
#include "core/document/gesture.h"
#include "core/document/working_show.h"

namespace kamuro {

enum class SelectionPart : std::uint8_t {
    Cues = 1,
    OpenBlock = 2,
    CameraKey = 4,
    Song = 8,
    Range = 16,
    Marker = 32,
    Title = 64
};
Q_DECLARE_FLAGS(SelectionParts, SelectionPart)

/// What is selected on the timeline: cues or a camera key, a marker, the open block, a song and a range of
/// time. It drops whatever an edit removes, and a cancelled drag brings back what was selected before it.
class Selection : public QObject {
    Q_OBJECT

public:
    using Parts = SelectionParts;

    /// Construct it before any view of the document, so that it receives each change first.
    explicit Selection(Document& document);

    Document& document() const { return m_document; }
    /// The show that the selected cues belong to, and that edits of them are applied to.
    WorkingShow& working() { return m_working; }
    const WorkingShow& working() const { return m_working; }

    const CueSet& cues() const { return m_cues; }
    QList<Cue> selectedCues() const { return cuesIn(m_working.show(), m_cues); }
    /// Selecting a cue outside the open block closes the block.
    void selectCues(const CueSet& cues);
    /// All cues; while a block is open, all of its own.
    void selectAll();
    /// Makes one undo step of a run of nudges, until other cues are selected.
    KeyGesture& nudges() { return m_nudges; }

    /// Opens a block and selects its cues, so that the cue tools change its pattern. Like closeBlock(), it
    /// cancels a drag first.
    void openBlock(CueId block);
    /// Closes the open block, if there is one, and selects it.
    void closeBlock();

    /// The camera key that is selected, in place of any cues; or null.
    const CameraKey* cameraKey() const;
    void selectCameraKey(CameraKeyId key);

    /// The marker that was picked after any cues or key; or null.
    const Marker* marker() const;
    void selectMarker(MarkerId marker);
    /// The title that is selected, in place of any cues; or null.
    const Title* title() const;
    void selectTitle(TitleId title);

    /// The song that was chosen last, or else the first; null without music.
    const Song* song() const;
    void chooseSong(SongId song);

    /// The stretch of time that is marked, to loop, to compose for or to export. It is not saved.
    std::optional<Range> range() const { return m_range; }
    /// An empty range is none.
    void setRange(std::optional<Range> seconds);
    /// Marks a range and selects the cues whose time is in it.
    void selectRange(Range seconds);

    bool snapping() const { return m_snapping; }
    void setSnapping(bool snapping) { m_snapping = snapping; }
    /// Where a cue that is added at the playhead goes: with snapping, on the nearest beat.
    double landingAt(double playhead) const;

signals:
    void changed(kamuro::SelectionParts parts);
    /// Cues, a key or a song have been selected, even if they were before. No cues count as cues.
    void picked(kamuro::SelectionPart part);
    /// All selected cues fire this preset, so it should become the current one.
    void presetSelected(const kamuro::PresetRef& preset);
    /// A command has placed cues, so the show should be brought into view.
    void cuesPlaced();

private:
    struct Snapshot {
        CueSet cues;
        CueId openBlock;
        CameraKeyId cameraKey;
        SongId song;
        std::optional<Range> range;
        MarkerId marker;
        TitleId title;
    };

    Snapshot snapshot() const;
    void dropRemovedCues();
    /// Emits changed() with the parts that differ from the last time.
    void announce();

    Document& m_document;
    WorkingShow m_working;
    CueSet m_cues;
    CameraKeyId m_cameraKey;
    MarkerId m_marker;
    TitleId m_title;
    SongId m_song;
    std::optional<Range> m_range;
    bool m_snapping = true;
    KeyGesture m_nudges;
    Snapshot m_announced;
    Snapshot m_beforeDrag;
};

} // namespace kamuro

Q_DECLARE_OPERATORS_FOR_FLAGS(kamuro::SelectionParts)
